/** @import {Failure} from "../wire.js" */

/** A call that was answered with a refusal. */
export class ApiError extends Error {
  /**
   * @param {Pick<Failure, "error"> & Partial<Failure>} body
   * @param {boolean} [repeated] An earlier copy of the call may have got through.
   */
  constructor(body, repeated = false) {
    super(body.message);
    this.code = body.error;
    this.reason = body.reason;
    this.game = body.game;
    /** @type {Record<string, any>} */
    this.details = body.details ?? {};
    this.repeated = repeated;
  }
}

/**
 * Resolves to the answer, or to the refusal. Any other fault is still thrown.
 * @template T
 * @param {Promise<T>} call
 * @returns {Promise<T | ApiError>}
 */
export const orRefusal = (call) =>
  call.catch((error) => {
    if (error instanceof ApiError) return error;
    throw error;
  });
