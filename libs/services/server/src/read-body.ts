import { isUtf8 } from 'node:buffer';
import { BolchalError } from '@bolchal/text';
import express, { type Request, type RequestHandler } from 'express';
import multer from 'multer';
import type { Route, Upload } from './route';
import type { ServerSettings } from './settings';

type ReadError = Error & { status?: number; code?: string; syscall?: string };

// Room for a form's other fields.
const FORM_SLACK_BYTES = 1 << 18;
const MOST_FIELDS = 64;
const REMEDIES = {
  json: 'Send JSON in UTF-8.',
  form: 'Send multipart/form-data with a "file" field.',
  bytes: "Send the file's bytes.",
};

function verify(_request: unknown, _response: unknown, bytes: Buffer): void {
  if (!isUtf8(bytes)) throw new BolchalError('invalid_input', 'The body is not valid UTF-8. Encode it as UTF-8.');
}

function bodyParser(limit: number, upload?: Upload): RequestHandler {
  // `curl -d` calls JSON a form; cross-site forms are stopped by their Origin.
  if (!upload) return express.json({ limit, type: () => true, verify });
  if (upload.as === 'bytes') return express.raw({ limit, type: () => true });
  const limits = { fileSize: limit, fields: upload.maxFields ?? MOST_FIELDS, fieldSize: FORM_SLACK_BYTES / 4 };
  return multer({ dest: upload.folder, limits, defParamCharset: 'utf8' }).single('file');
}

/** Reads a route's body, and turns what goes wrong with it into advice. */
export function readBody({ upload, maxBodyBytes }: Route, settings: ServerSettings): RequestHandler {
  const limit = upload?.maxBytes ?? maxBodyBytes ?? settings.maxBodyBytes;
  const read = bodyParser(limit, upload);
  const tooLarge = (): BolchalError => {
    const problem = `The ${upload ? 'file' : 'body'} is over the limit of ${limit.toLocaleString('en')} bytes.`;
    return new BolchalError('too_large', `${problem} ${upload?.remedy ?? 'Send less in each request.'}`);
  };
  const unreadable = (reason: string): BolchalError =>
    new BolchalError('invalid_input', `The request cannot be read: ${reason}. ${REMEDIES[upload?.as ?? 'json']}`);

  return (request, response, next) => {
    // Refused before it is sent on, since a form's parser would first write the limit's worth to disk.
    if (upload?.folder && Number(request.get('Content-Length')) > limit + FORM_SLACK_BYTES) throw tooLarge();
    void read(request, response, (failure?: unknown) => {
      const error = failure as ReadError | undefined;
      if (!error) return next(upload?.as === 'form' && !request.file ? unreadable('it has no file') : undefined);
      if (error.status === 413 || error.code === 'LIMIT_FILE_SIZE') return next(tooLarge());
      next(error instanceof BolchalError || error.syscall ? error : unreadable(error.message));
    });
  };
}

/** What the route's schema checks. */
export function requestInput(request: Request, { method, upload }: Route): unknown {
  return method === 'post' && upload?.as !== 'bytes' ? request.body : request.query;
}
