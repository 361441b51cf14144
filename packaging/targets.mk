# Installing, cross-building and packaging. The Makefile includes this.

PREFIX ?= /usr/local
BINARY ?= $(TARGET_DIR)/release/parlor
DEB_ARCHITECTURES ?= amd64 arm64
DEB_FOLDER ?= $(TARGET_DIR)/deb
# Installed in the folders that they have here, so that their links work.
MANUAL := README.md CHANGELOG.md LICENSE $(wildcard docs/*.* examples/*.py packaging/*.conf) packaging/parlor.default

# For each of Debian's architectures: Rust's target, and the prefix of the C compiler.
target_amd64 := x86_64-unknown-linux-gnu
target_arm64 := aarch64-unknown-linux-gnu
target_armhf := armv7-unknown-linux-gnueabihf
gnu_amd64 := x86_64-linux-gnu
gnu_arm64 := aarch64-linux-gnu
gnu_armhf := arm-linux-gnueabihf
cross_binary = $(TARGET_DIR)/$(target_$(1))/release/parlor

.PHONY: install install-files uninstall cross deb dist check-qemu check-systemd

# Root often has no Rust of its own, and would leave files in the build folder that nobody else can replace.
install: ## Install the program, man page and systemd units (PREFIX, DESTDIR)
	if [ -z "$$SUDO_USER" ]; then $(CARGO) build --release --locked; fi
	@test -x "$(BINARY)" || { echo "Run 'cargo build --release' first, without sudo." >&2; exit 1; }
	$(MAKE) install-files

install-files:
	install -D -m 755 "$(BINARY)" "$(DESTDIR)$(PREFIX)/bin/parlor"
	install -D -m 644 -t "$(DESTDIR)$(PREFIX)/share/man/man1" packaging/parlor.1
	for file in $(MANUAL); do install -D -m 644 $$file "$(DESTDIR)$(PREFIX)/share/doc/parlor/$$file" || exit; done
	install -D -m 644 -t "$(DESTDIR)$(PREFIX)/lib/systemd/system" packaging/*.service packaging/*.socket
	sed -i 's|=/usr/bin/parlor|=$(PREFIX)/bin/parlor|' "$(DESTDIR)$(PREFIX)/lib/systemd/system/parlor.service"

uninstall: ## Remove what install put there; accounts and games stay
	cd "$(DESTDIR)$(PREFIX)" && rm -rf bin/parlor share/man/man1/parlor.1 share/doc/parlor \
		$(addprefix lib/systemd/system/,$(notdir $(wildcard packaging/*.service packaging/*.socket)))

cross: cross-arm64 cross-armhf ## Build for 64-bit and 32-bit ARM

cross-%:
	@command -v $(gnu_$*)-gcc >/dev/null || \
		{ echo "$(gnu_$*)-gcc is missing: apt install crossbuild-essential-$*" >&2; exit 1; }
	CC_$(subst -,_,$(target_$*))=$(gnu_$*)-gcc $(CARGO) build --release --locked --target $(target_$*) \
		--config 'target.$(target_$*).linker="$(gnu_$*)-gcc"' $(CROSS_FLAGS)
	$(if $(filter arm%,$*),packaging/check-alignment "$(call cross_binary,$*)")

deb: $(addprefix deb-,$(DEB_ARCHITECTURES)) ## Build Debian packages for amd64 and arm64, in target/deb

deb-%: cross-%
	packaging/deb/build $* "$(call cross_binary,$*)" "$(DEB_FOLDER)"

dist: ## Build a release's three Debian packages and their checksums, in target/dist
	rm -rf "$(TARGET_DIR)/dist"
	$(MAKE) deb-arm64 deb-armhf deb-amd64 DEB_FOLDER="$(TARGET_DIR)/dist"
	cd "$(TARGET_DIR)/dist" && sha256sum *.deb >SHA256SUMS

check-qemu: check-qemu-arm64 check-qemu-armhf ## Play and register on both ARM builds, under qemu-user

check-qemu-%: cross-%
	packaging/check_qemu.py $(gnu_$*) "$(call cross_binary,$*)"

check-systemd: ## Put the package through its life under a real systemd, in qemu; needs root
	$(CARGO) build --release --locked
	packaging/check-systemd "$(BINARY)" "$(TARGET_DIR)/check-systemd"
