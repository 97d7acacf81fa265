keymaze_library(check
  USES keymaze::maze keymaze::pitfalls keymaze::properties keymaze::solver
  PRIVATE keymaze::reference Threads::Threads)
keymaze_tests(check keymaze::check keymaze::reference)
