import { Component, type ReactNode } from 'react';
import type { View } from '../navigation';
import { kindIn, KINDS } from '../state/kinds';
import { messageOf } from '../state/messages';
import { Button } from './buttons';
import { Card } from './panels';

/** Catches a view that fails, so that the others still work and it can go on with another document. */
export class Boundary extends Component<{ view: View; children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.fault === undefined) return this.props.children;
    const kind = kindIn(this.props.view);
    const startAnother = async (): Promise<void> => {
      try {
        (await KINDS[kind].desk()).start();
        this.setState({ fault: undefined });
      } catch (error) {
        this.setState({ fault: messageOf(error) });
      }
    };
    return (
      <Card title="This view cannot be shown">
        <p role="alert">{this.state.fault}</p>
        <div className="row">
          <Button primary onClick={() => location.reload()}>
            Reload
          </Button>
          <Button onClick={() => void startAnother()}>Start another {kind}</Button>
        </div>
      </Card>
    );
  }
}
