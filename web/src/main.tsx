import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { startKeeping } from './state/keeping';
import './styles/base.css';
import './styles/controls.css';
import './styles/board.css';
import './styles/play.css';

// Not `await`: the migration's chunk imports this one, and would wait for it.
void startKeeping().then(() =>
  createRoot(document.getElementById('app') as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
