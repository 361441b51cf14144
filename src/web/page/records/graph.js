// Draws a graph of a rating, game by game.

/** @import { Messages } from "../protocol.js" */
import { h } from "../dom.js";
import { language, t } from "../words.js";

const [WIDTH, HEIGHT] = [320, 140];
/** The margins round the plot leave room for the labels. */
const MARGIN = { left: 38, right: 8, top: 10, bottom: 22 };
/** The scale ends at multiples of this. */
const ROUNDING = 50;

/**
 * Draws the graph. Games are evenly spaced, because a club plays many in one hour and then none for
 * a week.
 * @param {Messages["ratings"]["points"]} points
 */
export function ratingGraph(points) {
  if (!points.length) return undefined;
  const ratings = [points[0].old_rating, ...points.map(({ rating }) => rating)];
  const low = Math.floor(Math.min(...ratings) / ROUNDING) * ROUNDING;
  const high = Math.max(Math.ceil(Math.max(...ratings) / ROUNDING) * ROUNDING, low + ROUNDING);
  const [right, floor] = [WIDTH - MARGIN.right, HEIGHT - MARGIN.bottom];
  /** @param {number} rating */
  const y = (rating) => floor - ((rating - low) / (high - low)) * (floor - MARGIN.top);
  const line = ratings
    .map(
      (rating, index) =>
        `${MARGIN.left + (index / points.length) * (right - MARGIN.left)} ${y(rating)}`,
    )
    .join("L");
  /** @param {number} index */
  const day = (index) =>
    new Date(points[index].ended_at * 1000).toLocaleDateString(language, {
      day: "numeric",
      month: "short",
    });
  const last = ratings[points.length];
  return h(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": t("page-rating-went", { first: ratings[0], last, count: points.length }),
    },
    [low, (low + high) / 2, high].map((rating) =>
      h(
        "g",
        {},
        h("path.rule", { d: `M${MARGIN.left} ${y(rating)}H${right}` }),
        h("text", { x: 0, y: y(rating) + 4 }, `${rating}`),
      ),
    ),
    h("path.area", { d: `M${line}V${floor}H${MARGIN.left}z` }),
    h("path.line", { d: `M${line}` }),
    h("circle", { cx: right, cy: y(last), r: 5 }),
    h("text", { x: MARGIN.left, y: HEIGHT - 4 }, day(0)),
    h("text", { x: right, y: HEIGHT - 4, "text-anchor": "end" }, day(points.length - 1)),
  );
}
