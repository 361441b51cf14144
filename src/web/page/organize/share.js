// In this sheet an organizer chooses the colleagues whom a group belongs to.

/** @import { SheetView } from "../types.js" */
import { h } from "../dom.js";
import { checkbox } from "../screens/controls.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { queryListing, runAdminCommand, withListing } from "./admin.js";
import { isOwnGroup } from "./groups.js";

/** @returns {SheetView} */
export default function shareSheet() {
  const group = state.sheet?.name ?? "";
  /** @param {Record<string, any>} list */
  const draw = ({ common, organizers }) => {
    if (common) return h("p", {}, t("page-common-group"));
    /** @param {{name: string, has_group: boolean}} organizer @param {number} place */
    const row = ({ name, has_group: isTicked }, place) => {
      // The first organizer can only step down, and only if another one stays.
      const isFixed = place === 0 && (name !== state.me?.name || !organizers[1]?.has_group);
      const share = (/** @type {boolean} */ is) =>
        runAdminCommand(["group", is ? "share" : "unshare", "--", group, name]);
      const disabled = isFixed || !isOwnGroup(group);
      return h("fieldset.bare", { key: name, disabled }, checkbox(name, isTicked, share));
    };
    // The rows go by name, so that a tick moves none of them.
    const rows = organizers.map(row);
    rows.sort((/** @type {any} */ a, /** @type {any} */ b) =>
      a.props.key.localeCompare(b.props.key),
    );
    return h(".stack", {}, h("p", {}, t("page-share-text")), h("", {}, rows));
  };
  return {
    title: t("page-group-named", { group }),
    body: [withListing(queryListing(["group", "organizers", "--", group]), draw)],
  };
}
