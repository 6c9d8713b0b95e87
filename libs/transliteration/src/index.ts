export { convertScript, type Scheme } from './convert-script';
