import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { type WeightMaster, weightCalls } from '../../../../contract/weights.ts';
import type { Weighting } from '../../../../domain/scoring/fit.ts';
import type { WeightLabels } from '../../../../domain/scoring/weight-elements.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useRecord } from '../../../ui/api/use-call.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { TextField } from '../../../ui/form/fields.tsx';
import { Form } from '../../../ui/form/form.tsx';
import { useCallForm } from '../../../ui/form/use-call-form.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { common } from '../../../ui/messages/common.ts';
import { Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { CustomerFrame } from '../../../ui/shell/frames.tsx';
import { shellPaths } from '../../../ui/shell/paths.ts';
import { ImportPanel } from '../import-panel.tsx';
import { weights } from '../messages.ts';
import { weightPaths } from '../paths.ts';
import { WeightInputs } from '../weight-inputs.tsx';
import { fromTyped, toTyped, toTypedFor, zeroWeights } from '../weight-values.ts';

interface Props {
  customerId: string;
  /** The master to edit. Without one, the form registers a new master. */
  master?: WeightMaster;
}

function MasterForm({
  customerId,
  master,
  labels,
}: Props & { labels: WeightLabels & { scaleIds: string[] } }): ReactNode {
  const announce = useAnnounce();
  const { scaleIds } = labels;
  const listPath = weightPaths.list(customerId);
  const form = useCallForm(master ? weightCalls.updateWeights : weightCalls.createWeights, {
    params: { id: master?.id ?? customerId },
    initialValues: {
      name: master?.name ?? '',
      typed: toTypedFor(scaleIds, master ?? zeroWeights(scaleIds.length)),
    },
    toBody: ({ name, typed }) => ({ name, scaleIds, ...fromTyped(typed), version: master?.version }),
    onSuccess: () => announce(master ? weights.updated : weights.registered, listPath),
  });
  const name = form.field('name');
  const typed = form.field('typed');

  function fill(values: Weighting): void {
    typed.onChange(toTyped(values));
    if (values.name && !name.value.trim()) name.onChange(values.name);
  }

  return (
    <>
      <ImportPanel customerId={customerId} onRead={fill} />
      <Panel>
        <Form
          guardsLeaving
          form={form}
          submitLabel={master ? weights.update : common.register}
          secondary={<LinkButton to={listPath}>{common.backToList}</LinkButton>}
        >
          {master && <Notice tone="info">{weights.editNote}</Notice>}
          <TextField label={weights.name} hint={weights.nameHint} {...name} />
          <WeightInputs
            labels={labels}
            spreadHint={weights.masterSpreadHint}
            value={typed.value}
            onChange={typed.onChange}
          />
        </Form>
      </Panel>
    </>
  );
}

function MasterEditor(props: Props): ReactNode {
  const query = useRecord(weightCalls.getWeightElements, { params: { id: props.customerId }, query: {} });
  return <Loaded query={query}>{(labels) => <MasterForm {...props} labels={labels} />}</Loaded>;
}

export function AddWeightsPage(): ReactNode {
  return (
    <CustomerFrame title={weights.addTitle}>{({ id }) => <MasterEditor customerId={id} />}</CustomerFrame>
  );
}

export function EditWeightsPage(): ReactNode {
  const query = useRecord(weightCalls.getWeights, { params: { id: usePathParam('weightId') } });

  return (
    <CustomerFrame title={weights.editTitle}>
      {({ id }) => (
        <Loaded query={query}>
          {(master) =>
            master.customerId === id ? (
              <MasterEditor key={master.id} customerId={id} master={master} />
            ) : (
              <Navigate to={shellPaths.forbidden} replace />
            )
          }
        </Loaded>
      )}
    </CustomerFrame>
  );
}
