// A program that is ready to run, as a Subject: mazes in, a verdict on the run and answers out.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "keymaze/judge.hpp"
#include "last_words.hpp"
#include "pace.hpp"
#include "system/custody.hpp"
#include "system/process.hpp"

namespace keymaze::judge {

struct Executable {
  Command command;
  Speed speed = kUnknownSpeed;
  SourceName source;
  /// Holds what was built from a source, each run of which gets an empty folder. Null for a
  /// command.
  std::shared_ptr<const ScratchFolder> build_folder;
  /// Memory that its runtime may use on top of the limit.
  std::int64_t runtime_bytes = 0;
};

class ProgramSubject : public Subject {
 public:
  ProgramSubject(Executable executable, Dialect dialect, const Limits& limits);

  Reply run(std::span<const Maze> mazes, Patience patience) override;
  std::size_t comfortable_batch() const override { return pace_.comfortable_batch(); }

 protected:
  Allowance allowance_for(std::span<const Maze> mazes, Patience patience) const;
  Outcome execute(std::span<const Maze> mazes, const Allowance& allowance,
                  const std::vector<std::string>& environment = {}) const;
  Reply interpret(const Outcome& outcome, std::size_t mazes, const Allowance& allowance);
  const SourceName& source() const { return executable_.source; }

 private:
  Executable executable_;
  Dialect dialect_;
  int memory_mib_;
  Pace pace_;
};

/// A build with ASan and UBSan, under limits that leave room for them.
class SanitizedSubject : public ProgramSubject {
 public:
  SanitizedSubject(Executable executable, Dialect dialect, const Limits& limits);

  Reply run(std::span<const Maze> mazes, Patience patience) override;

 private:
  std::string line_number_of(const std::string& stack, std::span<const Maze> mazes);

  std::mutex mutex_;
  std::map<std::string, std::string> line_number_by_stack_;
};

}  // namespace keymaze::judge
