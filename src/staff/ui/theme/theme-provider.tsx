import './mantine.css';
import './global.css';
import { type CSSVariablesResolver, createTheme, MantineProvider } from '@mantine/core';
import type { ReactNode } from 'react';
import { common } from '../messages/common.ts';

const nonce = document.querySelector<HTMLMetaElement>('meta[property=csp-nonce]')?.nonce ?? '';

// A dialog's scroll lock adds a style element of its own, and looks for the nonce here.
Object.assign(globalThis, { __webpack_nonce__: nonce });

const fontFamily =
  '"Hiragino Sans", "Hiragino Kaku Gothic ProN", "Noto Sans JP", "Noto Sans CJK JP", Meiryo, sans-serif';

const medium = { defaultProps: { size: 'md' } };

const theme = createTheme({
  fontFamily,
  black: '#1c2628',
  primaryColor: 'teal',
  // Mantine's usual shade is too pale for white text.
  primaryShade: 9,
  colors: {
    teal: [
      '#eef7f6',
      '#dcefed',
      '#b9dedb',
      '#8fcac6',
      '#63b3af',
      '#3f9d99',
      '#268a87',
      '#157a79',
      '#085858',
      '#0b6b6b',
    ],
    red: [
      '#fef3f2',
      '#fde5e2',
      '#f9c9c4',
      '#f3a39b',
      '#e9776c',
      '#dc5245',
      '#cd382b',
      '#c02b1f',
      '#912018',
      '#b42318',
    ],
  },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  lineHeights: { xs: '1.5', sm: '1.6', md: '1.6', lg: '1.6', xl: '1.5' },
  headings: {
    fontFamily,
    sizes: {
      h1: { fontSize: '1.375rem', lineHeight: '1.5' },
      h2: { fontSize: '1.125rem', lineHeight: '1.5' },
      h3: { fontSize: '1rem', lineHeight: '1.5' },
    },
  },
  components: {
    Button: medium,
    Checkbox: medium,
    CloseButton: { defaultProps: { 'aria-label': common.close } },
    NativeSelect: medium,
    PasswordInput: medium,
    Radio: medium,
    Textarea: medium,
    TextInput: medium,
  },
});

const readableColours: CSSVariablesResolver = () => ({
  variables: {},
  dark: {},
  light: {
    '--mantine-color-dimmed': '#526063',
    '--mantine-color-placeholder': '#687578',
    '--mantine-color-error': '#b42318',
    '--mantine-color-default-border': '#b5c0c2',
    '--mantine-color-disabled-color': '#526063',
    // The grounds of light and subtle buttons, one shade paler than Mantine's, which fail 4.5:1 when hovered.
    '--mantine-color-teal-light': 'var(--mantine-color-teal-0)',
    '--mantine-color-teal-light-hover': 'var(--mantine-color-teal-1)',
    '--mantine-color-red-light': 'var(--mantine-color-red-0)',
    '--mantine-color-red-light-hover': 'var(--mantine-color-red-1)',
  },
});

export function ThemeProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <MantineProvider
      theme={theme}
      forceColorScheme="light"
      cssVariablesResolver={readableColours}
      getStyleNonce={() => nonce}
    >
      {children}
    </MantineProvider>
  );
}
