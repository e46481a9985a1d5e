import { Text } from '@mantine/core';
import { IconBookmark, IconCheck } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { type SavedView, viewCalls } from '../../../contract/saved-views.ts';
import { ActionDialog } from '../../ui/action-dialog.tsx';
import { type Action, MenuButton } from '../../ui/actions.tsx';
import { useAddressChange } from '../../ui/address.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { type CallForm, useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { savedViews as texts } from './messages.ts';
import { screeningPaths } from './paths.ts';
import classes from './results.module.css';
import { addressValues, queryString, type TableView } from './table-view.ts';

const { listViews, createView, updateView, deleteView } = viewCalls;

function contentOf({ testIds, where, poolsUnlikeScores, sort, order, columns }: TableView): TableView {
  return { testIds, where, poolsUnlikeScores, sort, order, columns };
}

/** A view that was saved without an order takes whichever the table gives it. */
function isSame(saved: TableView, shown: TableView): boolean {
  const ordered = { ...saved, sort: saved.sort ?? shown.sort, order: saved.order ?? shown.order };
  return queryString(addressValues(contentOf(ordered))) === queryString(addressValues(contentOf(shown)));
}

interface NameDialogProps {
  title: string;
  form: CallForm<{ name: string }>;
  about?: string;
  onClose: () => void;
}

function NameDialog({ title, form, about, onClose }: NameDialogProps): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form
        form={form}
        submitLabel={texts.save}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        {about && <Text>{about}</Text>}
        <TextField label={texts.name} {...form.field('name')} />
      </Form>
    </Dialog>
  );
}

interface Props {
  customerId: string;
  /** The table as it is shown, with its order filled in. */
  view: TableView;
}

function CreateDialog({ customerId, view, onClose }: Props & { onClose: () => void }): ReactNode {
  const announce = useAnnounce();
  const changeAddress = useAddressChange();
  const form = useCallForm(createView, {
    params: { id: customerId },
    initialValues: { name: '' },
    toBody: ({ name }) => ({ ...contentOf(view), name }),
    onSuccess: ({ id }) => {
      onClose();
      changeAddress({ saved: id }, { replace: true });
      announce(texts.created(form.values.name));
    },
  });
  return <NameDialog title={texts.create} about={texts.about} form={form} onClose={onClose} />;
}

function RenameDialog({ saved, onClose }: { saved: SavedView; onClose: () => void }): ReactNode {
  const announce = useAnnounce();
  const [opened] = useState(saved);
  const form = useCallForm(updateView, {
    params: { id: opened.id },
    initialValues: { name: opened.name },
    toBody: ({ name }) => ({ ...contentOf(opened), name, version: opened.version }),
    onSuccess: () => {
      onClose();
      announce(texts.renamed);
    },
  });
  return <NameDialog title={texts.rename} form={form} onClose={onClose} />;
}

function actionsOn(saved: SavedView, view: TableView): Action[] {
  const { id, name, version } = saved;
  const params = { id };
  const update = (close: () => void): ReactNode => (
    <ActionDialog
      call={updateView}
      request={{ params, body: { ...contentOf(view), name, version } }}
      confirmLabel={texts.update}
      done={texts.created(name)}
      onClose={close}
    >
      <Text>{texts.updateAbout(name)}</Text>
    </ActionDialog>
  );
  const remove = (close: () => void): ReactNode => (
    <ActionDialog
      isDestructive
      call={deleteView}
      request={{ params }}
      confirmLabel={texts.confirmDelete}
      done={texts.deleted}
      onClose={close}
    >
      <Text>{texts.deleteAbout(name)}</Text>
    </ActionDialog>
  );
  return [
    { label: texts.update, dialog: update, reason: isSame(saved, view) ? texts.unchanged : undefined },
    { label: texts.rename, dialog: (close) => <RenameDialog saved={saved} onClose={close} /> },
    { label: texts.delete, dialog: remove, isDestructive: true },
  ];
}

/** The menu of a customer's saved views. A view names its own tests, so it opens on the customer's page. */
export function SavedViews({ customerId, view }: Props): ReactNode {
  const [address] = useSearchParams();
  const views = useCall(listViews, { params: { id: customerId } }).data?.items ?? [];
  const current = views.find(({ id }) => id === address.get('saved'));

  const opening = views.map((saved) => ({
    label: saved.name,
    group: texts.saved,
    icon: saved === current ? IconCheck : IconBookmark,
    to:
      screeningPaths.candidates(customerId) +
      queryString({ ...addressValues(contentOf(saved)), saved: saved.id }),
  }));
  const create = (close: () => void): ReactNode => (
    <CreateDialog customerId={customerId} view={view} onClose={close} />
  );

  return (
    <MenuButton
      className={classes.named}
      label={current ? texts.current(current.name, !isSame(current, view)) : texts.menu}
      leftSection={<IconBookmark size={18} aria-hidden />}
      actions={[
        ...opening,
        { label: texts.create, dialog: create },
        ...(current ? actionsOn(current, view) : []),
      ]}
    />
  );
}
