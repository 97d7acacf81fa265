#include "system/process.hpp"

#include <algorithm>
#include <cerrno>
#include <chrono>

#include <fcntl.h>
#include <poll.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "system/custody.hpp"
#include "system/descriptor.hpp"
#include "system/process_tree.hpp"

namespace keymaze::judge {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kSampleMilliseconds = 10;
constexpr double kSampleSeconds = kSampleMilliseconds / 1000.0;
constexpr std::size_t kKeptErrorBytes = 256 * kKiB;  // A Java stack overflow's trace fits.

double seconds_since(Clock::time_point moment) {
  return std::chrono::duration<double>(Clock::now() - moment).count();
}

double seconds_in(const timeval& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

/// Samples what a running process tree uses. An address-space limit would be simpler for memory,
/// but ASan and the JVM cannot start under one.
class Meter {
 public:
  Meter(pid_t process, const Allowance& allowance) : process_(process), allowance_(allowance) {}

  /// The limit that has been passed, if any.
  std::optional<Ending> check() {
    const double interval = seconds_since(last_sample_);
    if (interval < kSampleSeconds) return std::nullopt;
    last_sample_ = Clock::now();
    const TreeUsage usage = measure_tree(process_);
    // A long gap means that we were held up ourselves. A busy tree is charged a little too, so that
    // even one that is stuck on a disk comes to an end.
    idle_seconds_ += std::min(interval, 2 * kSampleSeconds) * (usage.busy ? 0.01 : 1);
    // Between a fork and its exec the same pages count twice, so one sample proves nothing.
    samples_over_memory_ =
        usage.resident_bytes > allowance_.memory_bytes ? samples_over_memory_ + 1 : 0;
    if (samples_over_memory_ >= 2) return Ending::out_of_memory;
    if (charge(usage.cpu_seconds) > allowance_.seconds) return Ending::out_of_time;
    return std::nullopt;
  }

  /// Never more than the wall time: a runtime's compiler and collector threads are not held
  /// against the program.
  double charge(double cpu_seconds) const {
    return std::min(cpu_seconds + idle_seconds_, seconds_since(start_));
  }

 private:
  pid_t process_;
  Allowance allowance_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_sample_ = start_;
  double idle_seconds_ = 0;
  int samples_over_memory_ = 0;
};

/// Appends one helping from a pipe, without waiting. False when there was none.
bool read_some(Descriptor& pipe, std::string& text) {
  if (!pipe.is_open()) return false;
  char buffer[64 * kKiB];
  const ssize_t size = read(pipe.number(), buffer, sizeof buffer);
  if (size == 0) pipe.close();
  if (size > 0) text.append(buffer, size);
  return size > 0;
}

/// Collects what a child writes.
class Capture {
 public:
  Capture() {
    fcntl(output_.read_end.number(), F_SETFL, O_NONBLOCK);
    fcntl(errors_.read_end.number(), F_SETFL, O_NONBLOCK);
  }

  pid_t start(const Command& command, const Descriptor& input) {
    const pid_t child =
        spawn(command, {input.number(), output_.write_end.number(), errors_.write_end.number()});
    output_.write_end.close();
    errors_.write_end.close();
    return child;
  }

  /// Until there is something to read, the child exits, or the next sample is due.
  void wait(const Descriptor& exit_notice) const {
    pollfd events[] = {{output_.read_end.number(), POLLIN},
                       {errors_.read_end.number(), POLLIN},
                       {exit_notice.number(), POLLIN}};
    // Without a pidfd, the pipes' closing is the sign that the exit is a moment away.
    const bool blind = !exit_notice.is_open() && !output_.read_end.is_open();
    poll(events, std::size(events), blind ? 1 : kSampleMilliseconds);
  }

  bool read_into(Outcome& outcome) {
    const bool more_output = read_some(output_.read_end, outcome.output);
    const bool more_errors = read_some(errors_.read_end, outcome.errors);
    if (outcome.errors.size() > 2 * kKeptErrorBytes) {
      outcome.errors.erase(0, outcome.errors.size() - kKeptErrorBytes);
    }
    return more_output || more_errors;
  }

 private:
  Pipe output_ = make_pipe();
  Pipe errors_ = make_pipe();
};

/// Becomes readable when the process exits. Closed before Linux 5.3.
Descriptor open_exit_notice([[maybe_unused]] pid_t process) {
#ifdef SYS_pidfd_open
  return Descriptor(static_cast<int>(syscall(SYS_pidfd_open, process, 0U)));
#else
  return {};
#endif
}

/// Catches a peak between two samples. A child's recorded peak starts from ours, so it is the
/// child's own only when it is clearly higher.
bool peaked_above(const rusage& child, std::int64_t bytes) {
  rusage own{};
  getrusage(RUSAGE_SELF, &own);
  return child.ru_maxrss * kKiB > std::max(bytes, own.ru_maxrss * kKiB + 8 * kMiB);
}

}  // namespace

Outcome run_process(const Command& command, std::string_view input, const Allowance& allowance) {
  const Descriptor input_file = make_memory_file(input);
  Capture capture;
  Child child([&] { return capture.start(command, input_file); });
  const Descriptor exit_notice = open_exit_notice(child.id());
  Meter meter(child.id(), allowance);

  Outcome outcome;
  const auto flooded = [&] { return std::ssize(outcome.output) > allowance.output_bytes; };
  std::optional<Ending> passed_limit;
  while (!passed_limit && !flooded()) {
    capture.wait(exit_notice);
    capture.read_into(outcome);
    if (child.has_exited()) break;
    passed_limit = meter.check();
  }
  const auto [status, usage] = child.finish();
  while (!flooded() && capture.read_into(outcome)) continue;

  if (peaked_above(usage, allowance.memory_bytes)) passed_limit = Ending::out_of_memory;
  if (flooded()) passed_limit = Ending::flooded;
  outcome.ending = passed_limit.value_or(WIFEXITED(status) ? Ending::exited : Ending::signalled);
  outcome.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
  outcome.seconds = meter.charge(seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime));
  return outcome;
}

}  // namespace keymaze::judge
