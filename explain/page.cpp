// Joins the files of page/ and one explanation's data into a single HTML file.
#include <stdexcept>

#include <fmt/core.h>

#include "embedded/board_js.hpp"
#include "embedded/dom_js.hpp"
#include "embedded/layers_js.hpp"
#include "embedded/main_js.hpp"
#include "embedded/narration_js.hpp"
#include "embedded/page_css.hpp"
#include "embedded/page_html.hpp"
#include "embedded/player_js.hpp"
#include "embedded/replay_css.hpp"
#include "embedded/replay_js.hpp"
#include "embedded/sprites_js.hpp"
#include "embedded/story_js.hpp"
#include "embedded/terrain_js.hpp"
#include "keymaze/explain.hpp"
#include "page_data.hpp"

namespace keymaze::explain {
namespace {

/// A page opened from disk cannot import, so the modules become one, without their imports.
std::string script() {
  using namespace embedded;
  std::string code;
  for (const std::string_view module : {dom_js, replay_js, sprites_js, terrain_js, board_js,
                                        layers_js, story_js, narration_js, player_js, main_js}) {
    code += module;
  }
  for (std::size_t at = 0; (at = code.find("\nimport ", at)) != std::string::npos;) {
    code.erase(at, code.find(';', at) + 1 - at);
  }
  return code;
}

/// With no `<` left, nothing in the data can close its element or open a comment.
std::string without_angle_brackets(std::string_view json) {
  std::string safe;
  for (const char& byte : json) safe += byte == '<' ? "\\u003c" : std::string_view(&byte, 1);
  return safe;
}

void replace(std::string& page, std::string_view tag, std::string_view content) {
  const std::size_t at = page.find(tag);
  if (at == std::string::npos) throw std::logic_error(fmt::format("page.html lacks {}", tag));
  page.replace(at, tag.size(), content);
}

void inline_style(std::string& page, std::string_view file, std::string_view rules) {
  replace(page, fmt::format(R"(<link rel="stylesheet" href="{}">)", file),
          fmt::format("<style>\n{}</style>", rules));
}

}  // namespace

std::string html_page(const Request& request) {
  std::string page(embedded::page_html);
  inline_style(page, "page.css", embedded::page_css);
  inline_style(page, "replay.css", embedded::replay_css);
  replace(page, R"(<script type="module" src="main.js">)", "<script type=\"module\">\n" + script());
  constexpr std::string_view kDataTag = R"(<script type="application/json" id="data">)";
  replace(page, kDataTag, std::string(kDataTag) + without_angle_brackets(page_data(request)));
  return page;
}

}  // namespace keymaze::explain
