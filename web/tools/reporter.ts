import type { Reporter, TestCase, TestError, TestResult } from "@playwright/test/reporter";

/** Passes on what a tool prints, and adds nothing but errors. */
export default class PlainReporter implements Reporter {
  onStdOut(chunk: string | Buffer): void {
    process.stdout.write(chunk);
  }

  onError({ message }: TestError): void {
    console.error(message);
  }

  onTestEnd(_: TestCase, { errors }: TestResult): void {
    for (const error of errors) this.onError(error);
  }
}
