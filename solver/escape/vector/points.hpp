// The kernels that measure, and search among, the points of a maze.
// Part of kernels.cpp, which includes it once for each instruction set.

/// A room once for each lane, with an empty row below.
using Floods = std::array<hn::Vec<hn::ScalableTag<std::uint32_t>>, Room::kMaxSide + 1>;

/// Grows `inside` by a step across floor, and notes in `touched` all that the step could enter.
/// Returns whether it grew.
HWY_INLINE bool grow(const Room& room, Floods& inside, Floods& touched) {
  const hn::ScalableTag<std::uint32_t> tag;
  auto above = hn::Zero(tag);
  auto level = inside[0];
  auto fresh = hn::Zero(tag);
  for (int row = 0, rows = room.rows; row < rows; ++row) {
    const auto below = inside[row + 1];
    const auto sideways = hn::Or(hn::ShiftLeft<1>(level), hn::ShiftRight<1>(level));
    const auto around = hn::Or3(sideways, above, below);
    const auto grown = hn::OrAnd(level, around, hn::Set(tag, room.floor[row]));
    touched[row] = around;
    inside[row] = grown;
    fresh = hn::Or(fresh, hn::Xor(level, grown));
    above = level;
    level = below;
  }
  return !hn::AllTrue(tag, hn::Eq(fresh, hn::Zero(tag)));
}

/// Floods the room from one point a lane, beginning with point `first`. It looks at the points
/// only every second step: whether a distance is odd follows from where its ends lie.
inline void measure_from(const Room& room, int first, int limit, Distances* between) {
  const hn::ScalableTag<std::uint32_t> tag;
  const hn::ScalableTag<int> int_tag;
  const int points = room.points;
  Floods inside;
  Floods touched;
  for (int row = 0; row <= room.rows; ++row) {
    const auto here = hn::Eq(hn::LoadU(tag, &room.row[first]), hn::Set(tag, row));
    inside[row] = hn::IfThenElseZero(here, hn::LoadU(tag, &room.column[first]));
  }
  for (int point = 0; point < points; ++point) {
    hn::Store(hn::Set(int_tag, kFar + 1), int_tag, &between[point][first]);
  }
  bool grew = true;
  for (int steps = 2; grew && steps <= limit; steps += 2) {
    Floods ignored;
    grow(room, inside, ignored);
    grew = grow(room, inside, touched);
    for (int point = 0; point < points; ++point) {
      const auto met = hn::TestBit(touched[room.row[point]], hn::Set(tag, room.column[point]));
      const auto old = hn::Load(int_tag, &between[point][first]);
      const auto least = hn::Min(old, hn::Set(int_tag, steps));
      hn::Store(hn::IfThenElse(hn::RebindMask(int_tag, met), least, old), int_tag,
                &between[point][first]);
    }
  }
  for (int point = 0; point < points; ++point) {
    const auto odd =
        hn::Xor(hn::LoadU(int_tag, &room.parity[first]), hn::Set(int_tag, room.parity[point]));
    hn::Store(hn::Sub(hn::Load(int_tag, &between[point][first]), odd), int_tag,
              &between[point][first]);
  }
}

inline void measure(const Room& room, int limit, Distances* between) {
  for (int first = 0; first < room.points; first += kLanes<int>) {
    measure_from(room, first, limit, between);
  }
}

/// Lowers `steps` by going on from each point in `from`. Returns the points that came nearer.
/// Two vectors at a time halve the mispredicted ends of the inner loop.
HWY_INLINE Word relax(const Distances* between, int points, Word from, Distances& steps) {
  const hn::ScalableTag<int> tag;
  Word nearer = 0;
  for (int low = 0; low < points; low += 2 * kLanes<int>) {
    const int high = low + kLanes<int>;
    auto best_low = hn::Load(tag, &steps[low]);
    auto best_high = hn::Load(tag, &steps[high]);
    for (Word rest = from; rest != 0; rest &= rest - 1) {
      const std::size_t point = std::countr_zero(rest);
      const auto so_far = hn::Set(tag, steps[point]);
      best_low = hn::Min(best_low, hn::Add(so_far, hn::Load(tag, &between[point][low])));
      best_high = hn::Min(best_high, hn::Add(so_far, hn::Load(tag, &between[point][high])));
    }
    nearer |= bits_of(tag, hn::Lt(best_low, hn::Load(tag, &steps[low]))) << low;
    nearer |= bits_of(tag, hn::Lt(best_high, hn::Load(tag, &steps[high]))) << high;
    hn::Store(best_low, tag, &steps[low]);
    hn::Store(best_high, tag, &steps[high]);
  }
  return nearer;
}

inline Word spread(const Distances* between, const Entries& entries, Distances& steps) {
  const hn::ScalableTag<int> tag;
  const int whole_pairs = (entries.points + 2 * kLanes<int> - 1) & -2 * kLanes<int>;
  for (int first = 0; first < whole_pairs; first += kLanes<int>) {
    const Word bits = entries.entered >> first;
    const auto entered = hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&bits));
    const auto arrivals = hn::LoadU(tag, entries.arrivals + first);
    hn::Store(hn::IfThenElse(entered, arrivals, hn::Set(tag, entries.limit)), tag, &steps[first]);
  }
  Word reached = 0;
  for (Word from = entries.entered; from != 0; from &= entries.passable) {
    from = relax(between, entries.points, from, steps);
    reached |= from;
  }
  return reached;
}
