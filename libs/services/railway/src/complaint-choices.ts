export const COMPLAINT_CATEGORIES = [
  'cleanliness',
  'water',
  'electrical',
  'catering',
  'staff',
  'security',
  'lost_property',
  'punctuality',
  'payment',
  'medical',
  'other',
] as const;
/** From the least to the most pressing. */
export const PRIORITIES = ['low', 'normal', 'high', 'urgent'] as const;
export const COMPLAINT_STATUSES = ['open', 'in_progress', 'resolved'] as const;
