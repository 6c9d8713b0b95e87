import { load } from './index';

const nlp = await load();
afterAll(() => nlp.close());

test.each([
  ['parcel Kavita Joshi ko de dena, 9876543210 pe call karke', 'parcel [NAME] ko de dena, [PHONE] pe call karke'],
  ['ise B-22, Nehru Colony, Dehradun 248001 pe bhej do', 'ise [ADDRESS] pe bhej do'],
  ['कल सुरेश यादव से बात हुई थी', 'कल [NAME] से बात हुई थी'],
  ['Flipkart ka order Jaipur me atka hai', 'Flipkart ka order Jaipur me atka hai'],
])('names and addresses need no label, and brands and cities stay: %s', async (text, masked) => {
  expect((await nlp.analyze(text, { tasks: ['pii'] })).masked).toBe(masked);
});
