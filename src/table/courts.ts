import { html, type TemplateResult } from 'lit';

/** The three figures, drawn in place on a 100 × 140 card, in their suit's colour. */
export const COURTS: TemplateResult = html`<svg class="artwork" aria-hidden="true">
  <defs>
    <g id="head">
      <path fill="#e9b893" d="M44 82h12v16H44z" />
      <path fill="#f8d9bd" d="M37 58h26v15a13 15 0 0 1-26 0z" />
      <path
        fill="none"
        stroke="#3a2c28"
        stroke-width="1.2"
        stroke-linecap="round"
        d="M41 66q3-2 6 0m6 0q3-2 6 0m-9 4 1.5 6h-2.5"
      />
      <path stroke="#3a2c28" stroke-width="2.8" stroke-linecap="round" d="M44.5 69.5v.3m11.5-.3v.3" />
    </g>
    <g id="K">
      <path fill="#aab3bd" d="m81 36 3.5 7v55h-7V43z" />
      <path fill="#8d8780" d="M35 56h30q7 18 2 30H33q-5-12 2-30" />
      <path d="M10 132v-18q2-17 28-22h24q26 5 28 22v18z" />
      <path
        fill="#fff"
        stroke="#cfc6b4"
        d="M36 90q-14 3-19 10 12 4 15 31.5h7q-3-24 11-30 14 6 11 30h7Q71 104 83 100q-5-7-19-10z"
      />
      <use href="#head" />
      <path fill="#b9b2a8" d="M37 72q2 7 7 6 4-2 6-1 2-1 6 1 5 1 7-6 3 20-13 32-16-12-13-32" />
      <path fill="#8f3b36" d="M46 82h8q-4 4-8 0" />
      <path fill="#e3ab35" d="m34 61-4-22 11 9 9-15 9 15 11-9-4 22zM73 96h16v4h-6v13h-4v-13h-6z" />
      <path d="m50 48 3 4.5-3 4.5-3-4.5zM39 54h3v3h-3zm19 0h3v3h-3z" />
    </g>
    <g id="Q">
      <path fill="#9a562b" d="M50 48c-24 0-17 24-22 36-4 11 2 18 10 18h24c8 0 14-7 10-18-5-12 2-36-22-36" />
      <path d="M15 132q0-30 22-35h26q22 5 22 35z" />
      <path fill="#f8d9bd" stroke="#e3ab35" stroke-width="2.5" d="M35 98q5 12 15 12t15-12q-8-1-9-5H44q-1 4-9 5z" />
      <use href="#head" />
      <path fill="#9a562b" d="M35 74q-2-22 15-22t15 22q-3-11-15-15-12 4-15 15" />
      <path fill="#c4353f" d="M45.5 80.5q3-2 4.5-.8 1.5-1.2 4.5.8-4.5 4.5-9 0" />
      <path fill="#e3ab35" d="m36 57-3-14q7 5 9 4 5-2 8-10 3 8 8 10 2 1 9-4l-3 14q-14-6-28 0" />
      <path stroke="currentColor" stroke-width="4.5" stroke-linecap="round" d="M50 35v.1M32 41v.1m36-.1v.1M50 48v.1" />
      <path fill="none" stroke="#4c8a55" stroke-width="2" d="M78 118q5-20 3-40m0 20q2-6 7-8" />
      <path
        stroke="#e77f8e"
        stroke-width="6.5"
        stroke-linecap="round"
        d="M81 69v.1m4.5 3v.1m-1.7 5.4v.1m-5.6-.1v.1m-1.7-5.6v.1"
      />
      <circle cx="81" cy="74" r="2.3" fill="#fbe9a6" />
    </g>
    <g id="J">
      <path fill="#8a6440" d="M79.8 46h2.4v86h-2.4z" />
      <path fill="#aab3bd" d="m81 32 3 10-2 5q4 1 7-2 1 8 0 14-3-4-7-3h-2l-6-4 6-4-2-6z" />
      <path fill="#d79a3a" d="M35 58h30q6 14 2 25H33q-4-11 2-25" />
      <path d="M13 132v-14q2-18 26-22h22q24 4 26 22v14z" />
      <path stroke="#e3ab35" stroke-width="3.5" fill="none" d="M30 100q5 14 3 32m37-32q-5 14-3 32" />
      <use href="#head" />
      <path fill="#fff" stroke="#cfc6b4" d="m42 90 8 8 8-8 8 8-10 8-6-8-6 8-10-8z" />
      <path fill="none" stroke="#8f3b36" stroke-width="1.4" stroke-linecap="round" d="M46 80.5q5 3 9-1" />
      <path fill="#4f93a8" d="M42 52Q22 52 15 32q22-1 27 20" />
      <path d="M33 60q-4-15 18-16 20-1 21 9 0 5-6 7z" />
      <path fill="#e3ab35" d="M34 57h32v5H34z" />
    </g>
  </defs>
</svg>`;
