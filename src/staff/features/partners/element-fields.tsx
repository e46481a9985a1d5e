import { SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { maxElementNameLength } from '../../../contract/partners.ts';
import { TextField } from '../../ui/form/fields.tsx';
import type { Binding } from '../../ui/form/use-call-form.ts';
import { partners } from './messages.ts';

interface Props {
  defaultNames: string[];
  fieldOf: (index: number) => Binding<string>;
}

export function ElementFields({ defaultNames, fieldOf }: Props): ReactNode {
  return (
    <>
      <Text>{partners.elementHint(maxElementNameLength)}</Text>
      <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }} spacing="lg" maw="58rem">
        {defaultNames.map((name, index) => (
          <TextField
            key={name}
            optional
            width="medium"
            label={partners.element(index, name)}
            {...fieldOf(index)}
          />
        ))}
      </SimpleGrid>
    </>
  );
}
