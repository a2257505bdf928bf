/** An address without its fragment or any password; nothing unless it is one that a link can lead to. */
export function webAddress(text: string): string | undefined {
  try {
    const url = Object.assign(new URL(text, document.baseURI), { hash: '', username: '', password: '' });
    return /^(?:https?|file):$/.test(url.protocol) ? url.href : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Where shared links lead. The page's query is left out, since it may hold a visitor's secret. A frame made from
 * `srcdoc`, a blob or a data address has no address of its own that anyone else can open.
 */
export function shareAddress(shareUrl?: string | null): string | undefined {
  const canonical = document.querySelector<HTMLLinkElement>('link[rel~="canonical" i]')?.href;
  const [own] = location.href.split(/[?#]/);
  return [shareUrl, canonical, own].map((each) => each && webAddress(each)).find(Boolean) ?? undefined;
}
