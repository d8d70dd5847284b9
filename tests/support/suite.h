#pragma once

#include <QMap>
#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace petka::test {

/// The sanitizers make a test many times slower, so one that repeats itself takes fewer rows under them.
#ifdef PETKA_SANITIZED
inline constexpr bool kSanitized = true;
#else
inline constexpr bool kSanitized = false;
#endif

using Suites = QMap<QString, std::function<std::unique_ptr<QObject>()>>;
Suites& suites();

/// Lets `petka_form_tests NAME` run a Qt Test class. NAME is that of its file, without "_test.cpp".
template <typename Suite>
bool addSuite(const QString& name) {
    suites()[name] = [] { return std::make_unique<Suite>(); };
    return true;
}

} // namespace petka::test
