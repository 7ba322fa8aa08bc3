#include "bindings/job.hpp"

#include <emscripten/bind.h>

namespace noughts::bindings {
namespace {

/// The table of `noughts solve --memory 72`, so that the two can be compared node for node even when it fills.
constexpr std::size_t kTableBytes = std::size_t{63} << 20;

class RefusedJob final : public Job {
 public:
  explicit RefusedJob(InputError error) : error_(std::move(error)) {}
  bool run(double /*milliseconds*/) override { return true; }
  bool may_stop() const override { return true; }
  val report() override { return plain(fault(error_)); }

 private:
  InputError error_;
};

Job* job_at(JobPointer job) { return reinterpret_cast<Job*>(job); }
bool run_job(JobPointer job, double milliseconds) { return job_at(job)->run(milliseconds); }
bool may_stop_job(JobPointer job) { return job_at(job)->may_stop(); }
val report_job(JobPointer job) { return job_at(job)->report(); }
void delete_job(JobPointer job) { delete job_at(job); }

}  // namespace

JobPointer hand_over(std::unique_ptr<Job> job) { return reinterpret_cast<JobPointer>(job.release()); }

JobPointer refuse(const InputError& error) { return hand_over(std::make_unique<RefusedJob>(error)); }

// Jobs share what they learn, but answers from the book must not reach a job that refused it.
Solver& solver_for(const val& request) {
  static Solver with_book({kTableBytes, true});
  static Solver without_book({kTableBytes, false});
  return flag_at(request, "noBook") ? without_book : with_book;
}

std::uint64_t seed_of(const val& request) { return static_cast<std::uint64_t>(number_at(request, "seed")); }

EMSCRIPTEN_BINDINGS(job) {
  emscripten::function("runJob", run_job);
  emscripten::function("mayStopJob", may_stop_job);
  emscripten::function("reportJob", report_job);
  emscripten::function("deleteJob", delete_job);
}

}  // namespace noughts::bindings
