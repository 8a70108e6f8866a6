export function Streets() {
  return (
    <svg viewBox="0 0 800 800" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <pattern id="blocks" width="58" height="42" patternUnits="userSpaceOnUse" patternTransform="rotate(-14)">
        <path className="lane" d="M0 2h58M2 0v42" />
      </pattern>
      <rect width="800" height="800" fill="url(#blocks)" />
      <path
        className="park"
        d="M440 150l150-38 30 122-150 38zM180 500l130-32 26 104-130 32zM640 560l110-27 24 96-110 27z"
      />
      <path className="river" d="M-20 190c170-40 250 40 310 130s170 60 250 110 120 220 290 250" />
      <path className="road" d="M-20 470l840-210M330-20l150 840M-20 730l840-210M90-20l130 840M640-20l110 840" />
    </svg>
  );
}
