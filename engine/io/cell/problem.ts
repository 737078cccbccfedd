/** Why a cell could not be read. It is returned in place of the value, since throwing is slow where bad cells are many. */
export class Problem {
  readonly message: string;

  constructor(message: string) {
    this.message = message;
  }
}
