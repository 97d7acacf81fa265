#include "system/spawn.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <sstream>

#include <fmt/core.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "keymaze/judge.hpp"
#include "system/descriptor.hpp"

namespace keymaze::judge {
namespace {

std::string find_executable(const std::string& name) {
  if (name.find('/') != std::string::npos) return name;
  const char* path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "/usr/local/bin:/usr/bin:/bin");
  std::error_code ignored;
  for (std::string folder; std::getline(folders, folder, ':');) {
    const auto file = std::filesystem::path(folder) / name;
    if (access(file.c_str(), X_OK) == 0 && is_regular_file(file, ignored)) return absolute(file);
  }
  const bool is_here = std::filesystem::is_regular_file(name, ignored);
  throw SetupError(fmt::format("cannot find '{}' in $PATH{}", name,
                               is_here ? fmt::format("; did you mean ./{}?", name) : ""));
}

/// The pointers that `execve` takes, without the closing null.
std::vector<const char*> pointers_to(const std::vector<std::string>& words) {
  std::vector<const char*> pointers;
  pointers.reserve(words.size());
  for (const std::string& word : words) pointers.push_back(word.c_str());
  return pointers;
}

std::vector<const char*> environment_with(const std::vector<std::string>& settings) {
  std::vector<const char*> environment = pointers_to(settings);
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view inherited = *entry;
    const std::string_view name = inherited.substr(0, inherited.find('=') + 1);
    const auto replaces = [&](const std::string& setting) { return setting.starts_with(name); };
    if (std::ranges::none_of(settings, replaces)) environment.push_back(*entry);
  }
  return environment;
}

/// Everything that the child needs, made beforehand: it borrows our memory and must not allocate.
struct Plan {
  const Command& command;
  const std::array<int, 3>& streams;
  std::string executable;
  std::vector<const char*> argv;
  std::vector<const char*> environment;
  pid_t parent = getpid();
  volatile int error = 0;
};

void set_soft_limit(int resource, std::optional<std::int64_t> value) {
  rlimit limit{};
  if (!value || getrlimit(resource, &limit) != 0) return;
  limit.rlim_cur = std::min(static_cast<rlim_t>(*value), limit.rlim_max);
  setrlimit(resource, &limit);
}

[[noreturn]] void become_program(Plan& plan) {
  setsid();
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != plan.parent) _exit(EXIT_FAILURE);

  // Fixed addresses make a stray read repeat, and older ASan cannot start under wide randomisation.
  // Some containers refuse this; the program then runs without it.
  personality(personality(0xffffffff) | ADDR_NO_RANDOMIZE);
  set_soft_limit(RLIMIT_CORE, 0);
  set_soft_limit(RLIMIT_STACK, plan.command.stack_bytes);
  set_soft_limit(RLIMIT_FSIZE, plan.command.file_bytes);

  for (int stream = 0; stream < 3; ++stream) dup2(plan.streams[stream], stream);
#ifdef SYS_close_range
  syscall(SYS_close_range, 3U, ~0U, 0U);
#endif

  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);

  if (plan.command.folder.empty() || chdir(plan.command.folder.c_str()) == 0) {
    execve(plan.executable.c_str(), const_cast<char**>(plan.argv.data()),
           const_cast<char**>(plan.environment.data()));
  }
  plan.error = errno;
  _exit(EXIT_FAILURE);
}

/// `fork` would copy our page tables on each of thousands of runs, and `posix_spawn` cannot set
/// limits. Signals are held back so that none of our handlers runs in the child.
[[gnu::noinline]] pid_t start(Plan& plan) {
  sigset_t all;
  sigset_t previous;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &previous);
  const pid_t child = vfork();
  if (child == 0) become_program(plan);
  if (child < 0) plan.error = errno;
  pthread_sigmask(SIG_SETMASK, &previous, nullptr);
  return child;
}

}  // namespace

pid_t spawn(const Command& command, const std::array<int, 3>& streams) {
  Plan plan{command, streams, find_executable(command.argv.front()), pointers_to(command.argv),
            environment_with(command.environment)};
  plan.argv.push_back(nullptr);
  plan.environment.push_back(nullptr);
  const pid_t child = start(plan);
  if (plan.error == 0) return child;
  if (child > 0) waitpid(child, nullptr, 0);
  fail_to(fmt::format("start '{}'", command.argv.front()), plan.error);
}

}  // namespace keymaze::judge
