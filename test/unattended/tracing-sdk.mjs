// An SDK as a user would set it up. Its batch is never due, so only a flush writes the spans to spans.json.
import { writeFileSync } from 'node:fs';
import { BatchSpanProcessor, NodeTracerProvider } from '@opentelemetry/sdk-trace-node';

const exporter = {
  export(spans, done) {
    const plain = spans.map((span) => {
      const { name, attributes, status } = span;
      return { name, attributes, status, id: span.spanContext().spanId, parent: span.parentSpanContext?.spanId };
    });
    writeFileSync('spans.json', JSON.stringify(plain));
    done({ code: 0 });
  },
  shutdown: async () => {},
};
const provider = new NodeTracerProvider({
  spanProcessors: [new BatchSpanProcessor(exporter, { scheduledDelayMillis: 3_600_000 })],
});
provider.register();
globalThis.tracer = provider.getTracer('job');
