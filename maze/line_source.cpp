#include "line_source.hpp"

#include <istream>

#include "keymaze/reader.hpp"
#include "keymaze/utf8.hpp"

namespace keymaze {
namespace {

constexpr std::size_t kChunkBytes = std::size_t{1} << 16;
// The longest real line is a 1024 x 1024 JSON grid with a space after each cell: 2 MB.
constexpr std::size_t kMaxLineBytes = std::size_t{4} << 20;
constexpr char kCtrlZ = '\x1A';

}  // namespace

LineSource::LineSource(std::istream& input, std::string name)
    : input_(input), name_(std::move(name)) {}

std::optional<std::string_view> LineSource::next() {
  std::size_t end = text_.find('\n', begin_);
  while (end == std::string::npos) {
    text_.erase(0, begin_);
    begin_ = 0;
    const std::size_t searched = text_.size();
    if (searched > kMaxLineBytes) {
      throw InputError(name_, {.line = number_ + 1}, "the line is over 4 MB long: is this a maze?");
    }
    if (!refill()) {
      if (text_.empty()) return std::nullopt;
      text_ += '\n';
    }
    end = text_.find('\n', searched);
  }
  std::string_view line(text_.data() + begin_, end - begin_);
  begin_ = end + 1;
  ++number_;
  if (line.ends_with(kCtrlZ)) line.remove_suffix(1);
  return line;
}

bool LineSource::refill() {
  if (!read_bytes()) {
    if (bytes_.empty()) return false;
    throw InputError(name_, {.line = number_ + 1}, "the file ends inside a UTF-16 character");
  }
  if (encoding_ == Encoding::unknown) {
    if (bytes_.size() == 1) read_bytes();
    // In UTF-16 with no byte order mark, half of an ASCII character's bytes are zero.
    const bool little =
        bytes_.starts_with("\xFF\xFE") || (bytes_.size() > 1 && bytes_[0] != 0 && bytes_[1] == 0);
    const bool big =
        bytes_.starts_with("\xFE\xFF") || (bytes_.size() > 1 && bytes_[0] == 0 && bytes_[1] != 0);
    encoding_ = little ? Encoding::utf16_little : big ? Encoding::utf16_big : Encoding::utf8;
    if (bytes_.starts_with("\xFF\xFE") || bytes_.starts_with("\xFE\xFF")) bytes_.erase(0, 2);
    if (bytes_.starts_with("\xEF\xBB\xBF")) bytes_.erase(0, 3);
  }
  const std::size_t fresh = text_.size();
  if (encoding_ == Encoding::utf8) {
    text_ += bytes_;
    bytes_.clear();
  } else {
    decode_utf16();
  }
  unify_line_ends(fresh);
  return true;
}

bool LineSource::read_bytes() {
  // Wait for one byte, then take only what is ready, so that a pipe is answered as it is written.
  char first = 0;
  if (!input_.get(first)) {
    if (input_.bad()) throw InputError(name_, {.line = number_ + 1}, "the file cannot be read");
    return false;
  }
  bytes_ += first;
  // Twice, because `in_avail` first reports the stream's small buffer, and then the rest of the
  // file.
  for (int round = 0; round < 2; ++round) {
    const std::streamsize ready = std::max<std::streamsize>(input_.rdbuf()->in_avail(), 0);
    const std::size_t kept = bytes_.size();
    bytes_.resize(kept + std::min<std::size_t>(ready, kChunkBytes));
    input_.read(bytes_.data() + kept, static_cast<std::streamsize>(bytes_.size() - kept));
    bytes_.resize(kept + input_.gcount());
  }
  return true;
}

void LineSource::decode_utf16() {
  const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
  std::size_t at = 0;
  for (; at + 1 < bytes_.size(); at += 2) {
    const char32_t unit = static_cast<unsigned char>(bytes_[at + high]) << 8 |
                          static_cast<unsigned char>(bytes_[at + 1 - high]);
    // No tile lies beyond U+FFFF, so a surrogate only has to show up in a message.
    const bool surrogate = (unit & 0xF800) == 0xD800;
    utf8::append(text_, surrogate ? U'\uFFFD' : unit);
  }
  bytes_.erase(0, at);
}

void LineSource::unify_line_ends(std::size_t from) {
  if (!after_carriage_return_ && text_.find('\r', from) == std::string::npos) return;
  std::size_t kept = from;
  for (const char symbol : std::string_view(text_).substr(from)) {
    if (symbol != '\n' || !after_carriage_return_) text_[kept++] = symbol == '\r' ? '\n' : symbol;
    after_carriage_return_ = symbol == '\r';
  }
  text_.resize(kept);
}

}  // namespace keymaze
