FROM python:3.12-slim

COPY . /source
RUN pip install --no-cache-dir /source \
    && rm -r /source \
    && useradd --create-home divineweek \
    && install -d -o divineweek -m 700 /data \
    && ln -s /data /var/lib/divineweek

USER divineweek
# An env file with an empty DIVINEWEEK_DATA= overrides this one, so the default leads to /data too.
ENV DIVINEWEEK_DATA=/data XDG_DATA_HOME=/var/lib
VOLUME /data
# Status 4 is a fault that no restart would cure, such as one server's damaged file.
HEALTHCHECK --interval=1m --start-period=5m CMD divineweek status || [ $? -eq 4 ]
ENTRYPOINT ["divineweek"]
CMD ["run"]
