import { useEffect, useRef, useState, type ReactNode } from 'react';
import { announce } from '../state/messages';
import { Icon, type IconName } from './icon';

interface ButtonProps {
  readonly onClick: () => void;
  readonly disabled?: boolean;
}

/** A button with words. A disabled one keeps the keyboard's focus, which would otherwise fall back to the page's top. */
export function Button(props: ButtonProps & { icon?: IconName; primary?: boolean; children: ReactNode }): ReactNode {
  const { icon, primary, disabled, onClick, children } = props;
  return (
    <button
      type="button"
      className={primary ? 'primary' : undefined}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A button that shows only an icon. */
export function IconButton({
  icon,
  label,
  disabled,
  onClick,
}: ButtonProps & { icon: IconName; label: string }): ReactNode {
  return (
    <button
      type="button"
      className="quiet"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}

/** Copies text, and says whether that worked. */
export function CopyButton({ text, children }: { text: string; children: ReactNode }): ReactNode {
  const [result, setResult] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setResult(''), 2000);
    return () => clearTimeout(timer);
  }, [result]);
  const copy = async (): Promise<void> => {
    let words = 'Copied';
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      words = 'Copy it by hand';
    }
    setResult(words);
    announce(words);
  };
  return <Button onClick={() => void copy()}>{result || children}</Button>;
}

/** A button that asks for a file. */
export function FileButton(props: { accept: string; onFile: (file: File) => void; children: ReactNode }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="open" onClick={() => input.current?.click()}>
        {props.children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={props.accept}
        onChange={({ target }) => {
          if (target.files?.[0]) props.onFile(target.files[0]);
          // The same file may be chosen again, once it is mended.
          target.value = '';
        }}
      />
    </>
  );
}
