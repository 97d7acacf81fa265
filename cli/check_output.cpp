#include "check_output.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "keymaze/explain.hpp"
#include "keymaze/prose.hpp"

namespace keymaze::cli {
namespace {

std::optional<std::string> diagnosis_name(const Report& report) {
  if (!report.failure || !report.failure->diagnosis) return std::nullopt;
  return std::string(report.failure->diagnosis->pitfall->name);
}

std::string text_of(const CheckRun& run, const Report& report, bool colour) {
  if (report.verdict == Verdict::compile_error)
    return fmt::format("compile-error: {}\n", printable(run.subject));
  std::string text = describe(report, {colour, explain::tell_route});
  if (report.failure) text += fmt::format("repeat    {}\n", printable(run.repeat_command));
  return text;
}

std::string shell_word(std::string_view word) {
  const auto is_plain = [](unsigned char symbol) {
    return std::isalnum(symbol) != 0 ||
           std::string_view("_-./:,+=").find(static_cast<char>(symbol)) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  std::string quoted = "'";
  for (const char symbol : word) quoted += symbol == '\'' ? "'\\''" : std::string(1, symbol);
  return quoted + "'";
}

}  // namespace

std::string terminal_report(const CheckRun& run, bool colour) {
  std::string text;
  for (const Report& report : run.reports) text += text_of(run, report, colour);
  if (run.reports.size() == 1 || !run.reports.back().passed()) return text;
  std::int64_t cases = 0;
  for (const Report& report : run.reports) cases += report.coverage.cases;
  return text + fmt::format("pass: {} in all\n", counted(cases, "maze"));
}

std::string json_report(const CheckRun& run) {
  const Report& last = run.reports.back();
  Coverage coverage;
  double seconds = 0;
  for (const Report& report : run.reports) {
    coverage.add(report.coverage);
    seconds += report.seconds;
  }
  nlohmann::ordered_json object{{"verdict", name_of(last.verdict)},
                                {"input", nullptr},
                                {"expected", nullptr},
                                {"actual", nullptr},
                                {"diagnosis", nullptr},
                                {"observations", nlohmann::json::array()},
                                {"cases", coverage.cases},
                                {"seed", last.seed},
                                {"seconds", seconds},
                                {"dialect", nullptr},
                                {"saved_as", nullptr},
                                {"families", coverage.by_family}};
  if (run.reports.size() == 1 || last.failure) object["dialect"] = last.dialect->name;
  if (last.verdict == Verdict::compile_error)
    object["compiler_output"] = printable(run.compiler_output);
  if (last.failure) {
    object["input"] = last.input_text();
    object["expected"] = last.expected_text();
    object["actual"] = printable(last.actual_text());
    if (const auto name = diagnosis_name(last)) object["diagnosis"] = *name;
    for (const std::string& observation : last.failure->observations)
      object["observations"].push_back(printable(observation));
    if (last.failure->saved_as) object["saved_as"] = printable(last.failure->saved_as->string());
  }
  return object.dump() + '\n';
}

std::string junit_report(const CheckRun& run) {
  pugi::xml_document document;
  pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
  suite.append_attribute("name") = "keymaze";
  suite.append_attribute("tests") = run.reports.size();
  suite.append_attribute("failures") = run.reports.back().passed() ? 0 : 1;
  suite.append_attribute("errors") = 0;
  for (const Report& report : run.reports) {
    pugi::xml_node test = suite.append_child("testcase");
    test.append_attribute("classname") = fmt::format("keymaze.{}", report.dialect->name).c_str();
    test.append_attribute("name") = printable(run.subject).c_str();
    test.append_attribute("time") = fmt::format("{:.3f}", report.seconds).c_str();
    pugi::xml_node body = test.append_child(report.passed() ? "system-out" : "failure");
    if (!report.passed()) {
      const std::string verdict(name_of(report.verdict));
      const std::optional<std::string> name = diagnosis_name(report);
      body.append_attribute("type") = verdict.c_str();
      body.append_attribute("message") = (name ? verdict + ": " + *name : verdict).c_str();
    }
    body.text() = (text_of(run, report, false) + printable(run.compiler_output)).c_str();
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

std::string html_report(const CheckRun& run) {
  const Report& report = run.reports.back();
  const Failure& failure = report.failure.value();
  const Diagnosis diagnosis = failure.diagnosis.value_or(Diagnosis{});
  return explain::html_page(
      {.dialect = report.dialect,
       .cases = failure.input,
       .pitfall = diagnosis.pitfall,
       .form = diagnosis.form,
       .title = run.subject,
       .failure =
           explain::Failure{std::string(name_of(report.verdict)), report.expected_text(),
                            report.actual_text(), diagnosis_name(report), failure.observations}});
}

std::string shell_line(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words)
    line.append(line.empty() ? "" : " ").append(shell_word(word));
  return line;
}

}  // namespace keymaze::cli
