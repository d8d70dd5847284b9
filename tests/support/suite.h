#pragma once

#include <QMap>
#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace petka::test {

using Suites = QMap<QString, std::function<std::unique_ptr<QObject>()>>;
Suites& suites();

/// Lets `petka_form_tests NAME` run a Qt Test class. NAME is that of its file, without "_test.cpp".
template <typename Suite>
bool addSuite(const QString& name) {
    suites()[name] = [] { return std::make_unique<Suite>(); };
    return true;
}

} // namespace petka::test
