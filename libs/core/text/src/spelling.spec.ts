import { foldSpelling } from './spelling';

test.each([
  ['accha', 'acha achhaaa achchha Achaa'],
  ['bahut', 'bohot bahuttttt bahot bht'],
  ['kharab', 'khrb kharaab'],
  ['nahi', 'nhi nahin nahee nahiii'],
  ['theek', 'thik thk'],
  ['zindagi', 'jindagi zindgi'],
  ['kyun', 'kyu kyon kyoon'],
  ['pehle', 'pahle phle pehele'],
  ['mujhe', 'mjhe mujhey'],
  ['hai', 'h haiii'],
  ['good', 'goood GOOD'],
])('%s stands for %s', (usual, variants) => {
  expect(new Set(variants.split(' ').map(foldSpelling))).toEqual(new Set([usual]));
});

test.each(['phoolwaala fulvala phulwalaaa', 'qabootar kabutar', 'chhipakali chipkali'])(
  'unlisted words fold by sound: %s',
  (variants) => {
    expect(new Set(variants.split(' ').map(foldSpelling)).size).toBe(1);
  },
);

test.each(['kal kaala khel', 'kam kaam kami', 'dil daal', 'mera mara', 'bad baad'])('%s stay apart', (line) => {
  const different = line.split(' ');
  expect(new Set(different.map(foldSpelling)).size).toBe(different.length);
});

test.each(['10000', 'a1000', 'अच्छा', 'price', 'battery', 'booking'])('%s stays as it is', (word) => {
  expect(foldSpelling(word)).toBe(word);
});
