import { Component, type ReactNode } from "react";
import { Failed } from "./states.tsx";

/** Keeps a part that cannot be drawn from taking the rest with it. */
export class Boundary extends Component<{ failure: string; children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown) {
    return { error };
  }

  override render() {
    const { error } = this.state;
    if (!error) return this.props.children;
    return <Failed what={this.props.failure} error={error} retry={() => location.reload()} />;
  }
}
