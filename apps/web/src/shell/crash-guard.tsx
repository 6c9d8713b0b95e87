import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Empty } from '../ui/feedback';
import { Page } from '../ui/page';

/** Keeps one page's fault from blanking the window. */
export class CrashGuard extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasCrashed) return this.props.children;
    return (
      <Page title="Something went wrong">
        <Empty icon={TriangleAlert} title="This page could not be shown.">
          Reload it. What you typed is kept.
        </Empty>
      </Page>
    );
  }
}
