/** Keeps objects that are done with, to hand them out again. */
export class Pool<Item> {
  /** How many it has ever made. */
  made = 0;
  private readonly spare: Item[] = [];

  constructor(private readonly make: () => Item) {}

  /** Makes items ahead of need, until there are `count` in all. */
  reserve(count: number): void {
    for (; this.made < count; this.made++) this.spare.push(this.make());
  }

  take(): Item {
    const item = this.spare.pop();
    if (item) return item;
    this.made++;
    return this.make();
  }

  give(item: Item): void {
    this.spare.push(item);
  }
}
