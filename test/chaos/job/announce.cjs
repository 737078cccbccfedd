// A built-in job prints no milestones, so this does it in each runner that is told to execute one.
const emit = process.emit;
process.emit = function (event, message, ...more) {
  if (event === 'message' && message?.m === 'execute') {
    console.log(`begun ${process.pid}`);
    setTimeout(() => console.log(`moving ${process.pid}`), 400).unref();
  }
  return emit.call(this, event, message, ...more);
};
