import { COMPLAINT_CATEGORIES, COMPLAINT_STATUSES, PRIORITIES } from '@bolchal/railway/complaint-choices';
import type { FormEvent, ReactNode } from 'react';
import { call } from '../data/call';
import { useAction } from '../data/queries';
import { useStored } from '../data/stored';
import type { Reply } from '../routes';
import { ErrorNote } from '../ui/feedback';
import { Modal } from '../ui/modal';
import { titled } from '../ui/wording';

export const COMPLAINTS = '/v1/staff/complaints';
export type Complaint = Reply<`GET ${typeof COMPLAINTS}`>['complaints'][number];
export type Changes = Partial<Pick<Complaint, 'category' | 'priority' | 'status' | 'remark'>>;
type Choice = Exclude<keyof Changes, 'remark'>;

export const CHOICES: { [Name in Choice]: readonly NonNullable<Complaint[Name]>[] } = {
  status: COMPLAINT_STATUSES,
  priority: [...PRIORITIES].reverse(),
  category: COMPLAINT_CATEGORIES,
};

/** A complaint from before categories and priorities has the usual ones. */
export const settings = ({
  category = 'other',
  priority = 'normal',
  status,
  remark = '',
}: Complaint): Required<Changes> => ({ category, priority, status, remark });

export const changeComplaint = (reference: string, body: Changes): Promise<unknown> =>
  call(`POST ${COMPLAINTS}/:reference`, { params: { reference }, body });

type Props = { complaint: Complaint; onSave: (changes: Changes) => Promise<void>; onClose: () => void };

export function ComplaintForm({ complaint, onSave, onClose }: Props): ReactNode {
  const [changes, setChanges] = useStored<Changes>(`desk.complaint.${complaint.reference}`, {});
  const values = { ...settings(complaint), ...changes };
  const saving = useAction(async () => {
    await onSave(changes);
    setChanges({});
    onClose();
  }, COMPLAINTS);
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (Object.keys(changes).length) void saving.run();
    else onClose();
  }
  return (
    <Modal title={`Complaint ${complaint.reference}`} onClose={onClose} isSmall>
      <form className="column" onSubmit={submit}>
        {(Object.keys(CHOICES) as Choice[]).map((name) => (
          <label key={name} className="field">
            {titled(name)}
            <select value={values[name]} onChange={({ target }) => setChanges({ ...changes, [name]: target.value })}>
              {CHOICES[name].map((value) => (
                <option key={value} value={value}>
                  {titled(value)}
                </option>
              ))}
            </select>
          </label>
        ))}
        <label className="field">
          A remark, which the passenger is told on asking
          <textarea
            rows={3}
            dir="auto"
            value={values.remark}
            onChange={({ target }) => setChanges({ ...changes, remark: target.value })}
          />
        </label>
        <ErrorNote error={saving.error} />
        <button className="primary">Save</button>
      </form>
    </Modal>
  );
}
