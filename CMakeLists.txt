cmake_minimum_required(VERSION 3.25)
project(Petka VERSION 1.0.0 LANGUAGES CXX)

option(PETKA_TESTS "Build the tests and benchmarks" OFF)
option(PETKA_STRICT "Treat compiler warnings as errors" OFF)
option(PETKA_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Multimedia Svg LinguistTools)
set(CMAKE_INSTALL_DOCDIR share/doc/petka)
include(GNUInstallDirs)
# Given the compiler's macros, Qt 6.4's moc reads the standard <concepts> and fails to parse it.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(PETKA_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
                    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${PETKA_STRICT})
if(PETKA_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

# The sources of the given folders, which are not searched further down.
function(petka_sources result)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB found CONFIGURE_DEPENDS ${sources} ${headers})
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# A static library made of one folder. It can include Qt only if one of the libraries it links does.
function(petka_library name folder)
    petka_sources(sources ${folder})
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# The same for code that uses widgets; it shares one precompiled header.
function(petka_ui_library name folder)
    petka_library(${name} ${folder} petka_ui ${ARGN})
    target_precompile_headers(${name} REUSE_FROM petka_ui)
endfunction()

# A library of embedded files. Qt attaches them only to a target that has a source of its own.
function(petka_embedded_files name)
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
    target_link_libraries(${name} PRIVATE Qt6::Core)
    qt_add_resources(${name} ${name} ${ARGN})
endfunction()

add_subdirectory(common)
add_subdirectory(games)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(app/package)
if(PETKA_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
