did-you-mean = did you mean `{ $suggestion }`?
job-crashed = Bistro failed in the background: { $cause }
    .help = your work is still here, and can be saved
    .explain = This is a fault in Bistro, not in the project. Only the task that failed was given up, and the editor goes on.
problem-in-variant = { $message } (only { $flags })
problem-and-more = { $message } (and { $count } more like it)
