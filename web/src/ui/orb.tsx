// Hunch itself: a crystal ball that fills with gold as it grows sure.
import type { JSX } from "preact";

const MOUTHS = {
  thinking: "M88 124q12 5 26-2",
  happy: "M80 118q20 22 40 0",
  surprised: "M100 117a8 9 0 1 0 .1 0",
};

type Mood = keyof typeof MOUTHS;

export function Orb({ level, mood }: { level: number; mood: Mood }): JSX.Element {
  return (
    <svg class={`orb ${mood}`} viewBox="0 0 200 210" aria-hidden="true">
      <defs>
        <radialGradient id="glass" cx=".35" cy=".28" r=".85">
          <stop offset="0" stop-color="#c3b3ff" />
          <stop offset=".6" stop-color="#8464ff" />
          <stop offset="1" stop-color="#5330d8" />
        </radialGradient>
        <clipPath id="ball">
          <circle cx="100" cy="92" r="84" />
        </clipPath>
      </defs>
      <path d="M52 196l14-36h68l14 36z" fill="#e08a12" />
      <rect x="40" y="190" width="120" height="16" rx="8" fill="#ffb938" />
      <circle cx="100" cy="92" r="84" fill="url(#glass)" />
      <g clip-path="url(#ball)">
        <g class="tide" style={{ transform: `translateY(${168 - level * 168}px)` }}>
          <path d="M0 6q25-12 50 0t50 0 50 0 50 0v190H0z" fill="#ffc94d" opacity=".92" />
        </g>
      </g>
      <path
        d="M42 62a66 66 0 0 1 36-34"
        fill="none"
        stroke="#fff"
        stroke-width="8"
        stroke-linecap="round"
        opacity=".6"
      />
      <ellipse cx="73" cy="86" rx="18" ry="20" fill="#fff" />
      <ellipse cx="127" cy="86" rx="18" ry="20" fill="#fff" />
      <g class="pupils" fill="#1d1442">
        <circle cx="73" cy="87" r="9" />
        <circle cx="127" cy="87" r="9" />
      </g>
      <path d={MOUTHS[mood]} fill="none" stroke="#1d1442" stroke-width="6" stroke-linecap="round" />
    </svg>
  );
}
