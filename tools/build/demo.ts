export async function buildDemo(){}
