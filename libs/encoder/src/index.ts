export { encoderWords, type EncoderWord } from './encoder-words';
