export async function buildDemo() {}
