name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # Binaries need a C library as new as the one they were linked with, so not the runner's.
          - { os: ubuntu-24.04, container: "ubuntu:22.04", glibc: "2.35", target: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, exe: .exe, flags: -C target-feature=+crt-static }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      EXE: ${{ matrix.exe }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - name: Install what a container lacks
        if: matrix.container
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends build-essential ca-certificates curl git pkg-config
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET"
      - run: rustup override set 1.95
      - run: cargo build --locked --release --workspace --target "$TARGET"
      - name: Check which C library the binaries need
        if: matrix.glibc
        env:
          GLIBC: GLIBC_${{ matrix.glibc }}
        run: |
          needed=$(objdump -T "target/$TARGET/release/"{bistro,bistro-editor} | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -1)
          echo "They need $needed."
          printf '%s\n' "$needed" "$GLIBC" | sort -V --check
      - name: Archive
        run: |
          mkdir bistro
          cp "target/$TARGET/release/"{bistro,bistro-editor}"$EXE" README.md LICENSE-* bistro
          cp -r docs bistro
          .ci/notices "$TARGET" >bistro/THIRD-PARTY.txt
          if [ -n "$EXE" ]; then 7z a "bistro-$TARGET.zip" bistro; else tar -czf "bistro-$TARGET.tar.gz" bistro; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: bistro-${{ matrix.target }}.*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" bistro-* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
