#pragma once

#include <QStringList>

#include <functional>

namespace graft::bench {

struct Cost {
    double seconds = 0;
    /// The sum of the peak resident sizes of the program and of its helpers; 0 unless asked for.
    double megabytes = 0;
};

/// The median time of several runs from start to exit, and the memory of one more, since watching that takes time.
Cost costOf(const QString& program, const QStringList& arguments, int runs = 7,
            const std::function<void()>& beforeEach = {});

/// One run of Graft, with both its time and its memory. What it prints goes into the file.
Cost costOfOneRun(const QStringList& arguments, const QString& outputFile);

/// Of this process, at present.
double residentMegabytes();

double secondsOf(const std::function<void()>& work);
double median(std::vector<double> numbers);
/// The median and the worst.
QString millisecondsText(const std::vector<double>& seconds);

/// Prints one row of a Markdown table.
void report(const QString& measure, const QString& result);

/// What a script of this folder prints, with the python3 on the PATH; 0 if it fails.
double numberFromPython(const QString& script, const QStringList& arguments);
/// For a script that prints seconds and bytes.
Cost costFromPython(const QString& script, const QStringList& arguments);

} // namespace graft::bench
