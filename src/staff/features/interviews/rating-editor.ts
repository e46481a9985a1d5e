import { type InterviewSheet, ratingCalls } from '../../../contract/interview-ratings.ts';
import { isSameForm, mergeForms, type RatingForm } from '../../../domain/interviews/rating-form.ts';
import { interruptionOf, queryClient, sessionKey } from '../../ui/api/query-client.ts';
import { CallError, send } from '../../ui/api/send.ts';
import { keepUnsaved, readUnsaved } from './unsaved-forms.ts';

const typingPauseMs = 800;
const retryMs = 5000;
const maxUnanswered = 20;

export interface EditorState {
  form: RatingForm;
  /** The rating that was last submitted. */
  submitted: RatingForm | null;
  isSaved: boolean;
  isSubmitting: boolean;
  /** What another device had saved has been joined into the form. */
  wasMerged: boolean;
  saveFailure: CallError | null;
  submitFailure: CallError | null;
}

/** Whether a later try may succeed as it is: after a lost connection, an overload or a new sign-in. */
export function isPassing(error: CallError): boolean {
  return !error.problem || error.problem.status >= 429 || interruptionOf(error) !== undefined;
}

/** Holds one interview's form, saves it as it is typed, and joins it with what another device has saved. */
export class RatingEditor {
  state: EditorState;
  readonly #params: { id: string };
  readonly #listeners = new Set<() => void>();
  #base: RatingForm;
  #version: number;
  #unanswered: RatingForm[];
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Requests go one at a time, because each names the version that the last one gave. */
  #queue: Promise<void> = Promise.resolve();

  constructor(sheet: InterviewSheet) {
    const { version, ...stored } = sheet.form;
    const unsaved = readUnsaved(sheet.id);
    this.#params = { id: sheet.id };
    this.#base = unsaved?.base ?? stored;
    this.#version = version;
    this.#unanswered = unsaved?.unanswered ?? [];
    this.state = {
      form: unsaved?.form ?? stored,
      submitted: null,
      isSaved: true,
      isSubmitting: false,
      wasMerged: false,
      saveFailure: null,
      submitFailure: null,
    };
    this.#adopt(sheet);
  }

  /** Saves what a reload interrupted. The returned function saves what is left as the page is left. */
  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    this.#saveAfter(0);
    return () => {
      this.#listeners.delete(listener);
      this.#saveAfter(0);
    };
  };

  change(changes: Partial<RatingForm>): void {
    this.#set({ form: { ...this.state.form, ...changes }, submitFailure: null });
    this.#saveAfter(typingPauseMs);
  }

  submit(): void {
    if (this.state.isSubmitting) return;
    const seen = this.state.form;
    this.#set({ isSubmitting: true, wasMerged: false, submitFailure: null });
    this.#enqueue(
      async () => {
        let isStored = await this.#store(ratingCalls.submitRating, seen);
        // Only what the interviewer has seen is submitted, so a merge that changed the form ends the attempt.
        if (!isStored && !this.state.wasMerged) isStored = await this.#store(ratingCalls.submitRating, seen);
        this.#set({ isSubmitting: false, ...(isStored && { submitted: seen, wasMerged: false }) });
        this.#saveAfter(0);
        if (isStored) void queryClient.invalidateQueries();
      },
      (submitFailure) => this.#set({ isSubmitting: false, submitFailure }),
    );
  }

  #set(changes: Partial<EditorState>): void {
    const { form = this.state.form } = changes;
    const isSaved = this.#unanswered.length === 0 && isSameForm(form, this.#base);
    this.state = { ...this.state, ...changes, isSaved, ...(isSaved && { saveFailure: null }) };
    keepUnsaved(
      this.#params.id,
      isSaved ? undefined : { form, base: this.#base, unanswered: this.#unanswered },
    );
    for (const listener of this.#listeners) listener();
  }

  /** Takes the server's form as the new base, and keeps what was changed here. */
  #adopt({ form: { version, ...stored }, rating }: InterviewSheet): void {
    const mine = this.state.form;
    const isOwnSave = this.#unanswered.some((sent) => isSameForm(sent, stored));
    const form = isOwnSave ? mine : mergeForms(this.#base, mine, stored);
    this.#base = stored;
    this.#version = version;
    this.#unanswered = [];
    this.#set({ form, submitted: rating, wasMerged: this.state.wasMerged || !isSameForm(form, mine) });
  }

  /** Sends a form. False if the server had a newer one, which has then been adopted. */
  async #store(
    call: (typeof ratingCalls)['saveRatingDraft' | 'submitRating'],
    form: RatingForm,
  ): Promise<boolean> {
    const params = this.#params;
    const earlier = this.#unanswered;
    this.#unanswered = [...earlier.filter((sent) => sent !== form), form].slice(-maxUnanswered);
    this.#set({});
    try {
      this.#version = (await send(call, { params, body: { ...form, version: this.#version } })).version;
    } catch (error) {
      if (!(error instanceof CallError) || error.problem?.code !== 'rating_outdated') throw error;
      this.#adopt(await send(ratingCalls.getInterview, { params }));
      return false;
    }
    this.#base = form;
    this.#unanswered = [];
    this.#set({ saveFailure: null });
    return true;
  }

  #saveAfter(delayMs: number): void {
    clearTimeout(this.#timer);
    if (this.state.isSaved) return;
    this.#timer = setTimeout(() => this.#save(), delayMs);
  }

  #save(): void {
    this.#enqueue(
      async () => {
        if (this.state.isSaved) return;
        if (!(await this.#store(ratingCalls.saveRatingDraft, this.state.form))) this.#saveAfter(0);
        // A save that ends after the page was left changes the list that took its place.
        if (this.#listeners.size === 0) {
          void queryClient.invalidateQueries({ queryKey: [ratingCalls.listOwnInterviews.path] });
        }
      },
      (saveFailure) => {
        this.#set({ saveFailure });
        // Once the page is left, the next visit's editor takes the form up from the browser's storage.
        if (isPassing(saveFailure) && this.#listeners.size > 0) this.#saveAfter(retryMs);
      },
    );
  }

  #enqueue(work: () => Promise<void>, onFailure: (error: CallError) => void): void {
    this.#queue = this.#queue.then(work).catch((error: CallError) => {
      if (interruptionOf(error)) void queryClient.invalidateQueries({ queryKey: sessionKey });
      onFailure(error);
    });
  }
}
