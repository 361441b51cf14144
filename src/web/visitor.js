// Who is at this page, and what they are doing.

export const me = {
  /** Empty before the welcome. */
  name: "",
  registered: false,
  /** @type {"playing" | "watching" | null} */
  atTable: null,
};
