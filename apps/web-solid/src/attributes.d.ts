import 'solid-js';

declare module 'solid-js' {
  namespace JSX {
    // React mirrors an input's value in its attribute, and the two apps' DOM is the same.
    interface ExplicitAttributes {
      value: string | number;
    }
  }
}
