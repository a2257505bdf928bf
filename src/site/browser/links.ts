/** Some hosts refuse a folder's address. A visitor who came by `index.html` may be on one, and then all links name that file. */
export const pageIn = (folder: string): string =>
  location.pathname.endsWith('/index.html') ? folder.replace(/\/(?=$|[?#])/, '/index.html') : folder;

export function nameFilesInLinks(): void {
  const mend = (): void => {
    for (const link of document.querySelectorAll(
      'a[href^="."], a[hreflang], .brand, #dailies a, .own a:not([href*=":"])',
    ))
      link.setAttribute('href', pageIn(link.getAttribute('href') ?? ''));
  };
  mend();
  addEventListener('DOMContentLoaded', mend);
}
