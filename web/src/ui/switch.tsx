import type { ComponentChildren, JSX } from "preact";

type Props = {
  isOn: boolean;
  isFixed?: boolean;
  onChange: (isOn: boolean) => void;
  children: ComponentChildren;
};

export function Switch({ isOn, isFixed, onChange, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={isOn}
      disabled={isFixed}
      onClick={() => onChange(!isOn)}
    >
      {children}
      <span class="track" />
    </button>
  );
}
