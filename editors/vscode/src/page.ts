// The diagram's web page. The SVG is shown as an image, so nothing in it can run or load anything.

export interface Contents {
  title: string;
  zoomLabel: string;
  svg?: string;
  problem?: { heading: string; details: string };
}

const STYLE = `
  body { padding: 12px 16px; }
  img { display: block; max-width: 100%; margin: 10px auto; border-radius: 6px; background: white; }
  label { user-select: none; }
  input { margin: 0 6px 0 0; vertical-align: -2px; }
  label:has(:checked) ~ img { max-width: none; }
  section { margin-bottom: 12px; padding: 0 12px; border-left: 3px solid var(--vscode-editorError-foreground); }
  section ~ img { opacity: 0.5; }
  pre { max-height: 35vh; overflow: auto; font-family: var(--vscode-editor-font-family); font-size: 12px; }`;

export function page({ title, zoomLabel, svg, problem }: Contents): string {
  const notice = problem && `<section><p>${escape(problem.heading)}</p><pre>${escape(problem.details)}</pre></section>`;
  const picture =
    svg &&
    `<label><input type="checkbox">${escape(zoomLabel)}</label>
    <img alt="${escape(title)}" src="data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}">`;
  return `<!DOCTYPE html>
    <html>
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
        <style>${STYLE}</style>
      </head>
      <body>${notice ?? ''}${picture ?? ''}</body>
    </html>`;
}

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${String(character.charCodeAt(0))};`);
}
