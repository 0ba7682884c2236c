import { Component, type ReactNode } from 'react';
import { messageOf } from '../state/messages';
import { setAside } from '../state/store';
import { Button } from './buttons';
import { Card } from './panels';

/** Catches a view that fails, so that the others still work and it can be started afresh. */
export class Boundary extends Component<{ view: string; children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.fault === undefined) return this.props.children;
    const startAfresh = (): void => {
      setAside(this.props.view);
      location.reload();
    };
    return (
      <Card title="This view cannot be shown">
        <p role="alert">{this.state.fault}</p>
        <div className="row">
          <Button primary onClick={() => location.reload()}>
            Reload
          </Button>
          <Button onClick={startAfresh}>Start it afresh</Button>
        </div>
      </Card>
    );
  }
}
