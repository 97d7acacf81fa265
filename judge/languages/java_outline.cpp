#include "languages/java_outline.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

namespace keymaze::judge {
namespace {

bool is_name_part(char symbol) {
  const auto byte = static_cast<unsigned char>(symbol);
  return std::isalnum(byte) || byte >= 0x80 || symbol == '_' || symbol == '$' || symbol == '.';
}

/// Names and single symbols, without comments and literals.
class Tokens {
 public:
  explicit Tokens(std::string_view text) : text_(text) {}

  /// Empty at the end.
  std::string_view next() {
    while (skip_filler()) continue;
    const std::size_t start = at_;
    while (at_ < text_.size() && is_name_part(text_[at_])) ++at_;
    if (at_ == start && at_ < text_.size()) ++at_;
    return text_.substr(start, at_ - start);
  }

  std::size_t offset() const { return at_; }

 private:
  bool take(std::string_view expected) {
    const bool found = text_.substr(at_).starts_with(expected);
    if (found) at_ += expected.size();
    return found;
  }

  bool skip_between(std::string_view opening, std::string_view closing) {
    if (!take(opening)) return false;
    const bool is_literal = opening == closing;
    while (at_ < text_.size() && !take(closing)) {
      at_ = std::min(text_.size(), at_ + (is_literal && text_[at_] == '\\' ? 2 : 1));
    }
    return true;
  }

  bool skip_filler() {
    return take(" ") || take("\t") || take("\r") || take("\n") || skip_between("//", "\n") ||
           skip_between("/*", "*/") || skip_between(R"(""")", R"(""")") ||
           skip_between("\"", "\"") || skip_between("'", "'");
  }

  std::string_view text_;
  std::size_t at_ = 0;
};

bool declares_type(std::string_view word) {
  return word == "class" || word == "interface" || word == "enum" || word == "record";
}

std::string binary_name(const std::string& package, const std::vector<std::string_view>& blocks) {
  std::string name;
  for (const std::string_view type : blocks) name.append(name.empty() ? "" : "$").append(type);
  return package.empty() ? name : package + "." + name;
}

}  // namespace

JavaOutline outline_java(std::string_view text) {
  JavaOutline outline;
  Tokens tokens(text);
  std::vector<std::string_view> blocks;  // For each open brace, the type that it opens, if any.
  std::string_view type;
  std::string_view previous;
  bool is_public = false;
  for (std::string_view token; !(token = tokens.next()).empty(); previous = token) {
    if (token == "package") {
      outline.package = tokens.next();
      tokens.next();
      outline.package_end = tokens.offset();
    } else if (token == "public") {
      is_public = true;
    } else if (declares_type(previous) && is_name_part(token.front())) {
      type = token;
      if (is_public && blocks.empty()) outline.public_type = type;
    } else if (token == "{") {
      blocks.push_back(type);
      type = {};
    } else if (token == "}" && !blocks.empty()) {
      blocks.pop_back();
      is_public = false;
    } else if (previous == "void" && token == "main" && !blocks.empty()) {
      const bool preferred = blocks.size() == 1 && blocks.front() == outline.public_type;
      if (preferred || outline.main_class.empty()) {
        outline.main_class = binary_name(outline.package, blocks);
      }
    }
  }
  return outline;
}

}  // namespace keymaze::judge
